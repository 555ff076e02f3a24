// mtgr-conformance run --impl=node:./public_parser_state.mjs
//
// Copy it into a project that has the format's public parser installed. That parser's replay takes a parsed game.
import * as mtgr from "@mtgreplay/mtgr";

export const capabilities = ["pools", "life", "board", "stack"];
export const replay = (text) => mtgr.replay(mtgr.parse(text).file.games[0]).map(({ line, state }) => ({ line, state }));
