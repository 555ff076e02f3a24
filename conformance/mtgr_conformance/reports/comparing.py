"""Several runs side by side: their names, what changed, and where they disagree."""

from collections import Counter, defaultdict

from ..roles.tally import FAILING, Results, counted
from .results import id_of

MAX_SHORT_NAME = 32
_VERDICTS = {"accepted", "rejected"}


def display_name(results: Results) -> str:
    implementation = results["implementation"]
    return " ".join(filter(None, (implementation["name"], implementation["version"])))


def short_names(runs: list[Results]) -> list[str]:
    """For narrow places. No two are alike: a long name loses its version only if the rest tells it apart."""
    labels = Counter(results["implementation"]["name"] for results in runs)
    half, names = MAX_SHORT_NAME // 2, []
    for results in runs:
        name, label = display_name(results), results["implementation"]["name"]
        if len(name) > MAX_SHORT_NAME and labels[label] == 1:
            name = label
        names.append(name if len(name) <= MAX_SHORT_NAME else f"{name[: half - 3]}...{name[-half:]}")
    return names if len(set(names)) == len(names) else [f"{number}: {name}" for number, name in enumerate(names, 1)]


def numbered_if_alike(runs: list[Results]) -> list[Results]:
    """Runs of one name and version get their position after the version."""
    names = Counter(map(display_name, runs))
    numbered = []
    for number, results in enumerate(runs, 1):
        implementation = results["implementation"]
        if names[display_name(results)] > 1:
            version = f"{implementation['version'] or ''} (run {number})".lstrip()
            implementation = {**implementation, "version": version}
        numbered.append({**results, "implementation": implementation})
    return numbered


def have_different_corpora(runs: list[Results]) -> bool:
    return len({results["corpus"]["hash"] for results in runs}) > 1


def changes(before: Results, after: Results) -> dict[str, list[str]]:
    """The tests whose outcome differs, among those that both runs had."""
    earlier = {id_of(outcome): outcome["status"] for outcome in before["outcomes"]}
    later = {id_of(outcome): outcome["status"] for outcome in after["outcomes"]}
    pairs = [(id, earlier[id], status) for id, status in later.items() if id in earlier]
    return {
        "Newly failing": [id for id, old, new in pairs if new in FAILING and old not in FAILING],
        "Newly passing": [id for id, old, new in pairs if new == "passed" != old],
        "Newly skipped": [id for id, old, new in pairs if new == "skipped" != old],
    }


def regressions(before: Results, after: Results) -> list[str]:
    """The tests that are newly failing, or that passed and no longer do. A retired case is no regression."""
    may_be_retired = have_different_corpora([before, after]) and not after["selection"]["partial"]
    later = {id_of(outcome): outcome["status"] for outcome in after["outcomes"]}
    passed = {id_of(outcome): outcome["role"] for outcome in before["outcomes"] if outcome["status"] == "passed"}
    skipped = [id for id in passed if later.get(id) == "skipped"]
    not_run = [id for id, role in passed.items() if id not in later and not (may_be_retired and role in after["roles"])]
    return [*changes(before, after)["Newly failing"], *skipped, *not_run]


def version_changes(runs: list[Results]) -> dict[str, list[str]]:
    """The kinds of change that there are, if these are two runs of one implementation."""
    if len(runs) != 2 or runs[0]["implementation"]["name"] != runs[1]["implementation"]["name"]:
        return {}
    return {heading: ids for heading, ids in changes(*runs).items() if ids}


def undecided_answers(runs: list[Results]) -> dict[str, list[str]]:
    """For each undecided case, what each run made of it."""
    answers: defaultdict[str, list[str]] = defaultdict(lambda: ["not run"] * len(runs))
    for index, results in enumerate(runs):
        for outcome in results["outcomes"]:
            if outcome["status"] == "undecided":
                answers[outcome["case"]][index] = outcome.get("reason", "no answer")
    return dict(sorted(answers.items()))


def disagreements(runs: list[Results]) -> dict[str, list[str]]:
    """The undecided cases that one implementation accepts and another rejects."""
    return {id: answers for id, answers in undecided_answers(runs).items() if set(answers) >= _VERDICTS}


def agreement(runs: list[Results]) -> list[str]:
    """Sentences on how far the runs can be compared. A crash is no verdict, and so agrees with nothing."""
    answers = list(undecided_answers(runs).values())
    compared = sum(sum(answer in _VERDICTS for answer in of_case) > 1 for of_case in answers)
    if compared:
        cases, differing = counted(compared, "undecided case"), len(disagreements(runs))
        sentences = [f"Of {cases} with verdicts to compare, they disagree on {differing:,}."]
    else:
        sentences = ["No undecided case has two verdicts to compare."]
    for index, results in enumerate(runs):
        if others := Counter(of_case[index] for of_case in answers if of_case[index] not in _VERDICTS):
            why = ", ".join(f"{answer}: {count:,}" for answer, count in sorted(others.items()))
            sentences.append(f"{display_name(results)} gave no verdict on {others.total():,} ({why}).")
    return sentences
