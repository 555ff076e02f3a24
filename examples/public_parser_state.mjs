// mtgr-conformance run --impl=node:./public_parser_state.mjs
//
// Copy it into a project that has the format's public parser installed. That parser's replay takes a parsed game.
import * as mtgr from "@mtgreplay/mtgr";

export const capabilities = ["pools", "life", "board", "stack"];

const renamed = ([id, { exiledWith, goadedBy, ...fields }]) => [id, { ...fields, with: exiledWith, goaded: goadedBy }];

export const replay = (text) =>
  mtgr.replay(mtgr.parse(text).file.games[0]).map(({ line, state }) => ({
    line: line.line, // it gives the line's whole record
    state: {
      ...state,
      stack: [...state.stack].reverse(), // its stack begins with the top, and a frame's with the bottom
      objects: Object.fromEntries(Object.entries(state.objects).map(renamed)),
    },
  }));
