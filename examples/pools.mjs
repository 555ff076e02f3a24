// mtgr-conformance run --impl=node:examples/pools.mjs --mtgr-decision=format.11
//
// The start of a validator. It knows only how mana is spelled, and check 11: the mana pools.
const MANA_EVENT = /^[\d:.]+ +("(?:[^"\\]|\\.)*") (add|pay|lose-mana) (\S+)/;

export function validate(text) {
  const problems = [];
  let pool = []; // a player's name and a letter for each mana
  let waived = false;
  let incomplete = false;
  text.split("\n").forEach((content, index) => {
    const report = (check, message) => problems.push({ line: index + 1, check, message });
    const judged = !waived && !incomplete;
    const [, player, verb, mana] = MANA_EVENT.exec(content) ?? [];
    if (content.startsWith("[Mtgr ")) [pool, waived, incomplete] = [[], false, false];
    else if (/^\[(Omits|Partial) "mana\b/.test(content)) waived = true;
    else if (/^[\d:.]+ +incomplete /.test(content)) incomplete = true;
    else if (/^[\d:.]+ +keyframe\b/.test(content)) [pool, incomplete] = [[], false];
    else if (verb && !/^(\{[WUBRGC]\})+$/.test(mana)) report(1, `${mana} is not real mana`);
    else if (verb) {
      for (const symbol of mana.match(/\{.\}/g)) {
        const held = pool.indexOf(player + symbol);
        if (verb === "add") pool.push(player + symbol);
        else if (held >= 0) pool.splice(held, 1);
        else if (judged) report(11, `the pool holds no ${symbol}`);
      }
    } else if (judged && pool.length && /^[\d:.]+ {3}[a-z]/.test(content)) report(11, "a step begins with mana left");
  });
  return problems;
}
