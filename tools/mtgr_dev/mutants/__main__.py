"""python -m mtgr_dev.mutants"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

import click

from mtgr_conformance.cli.progress import progress
from mtgr_conformance.corpus import load_corpus
from mtgr_tools.cli import corpus_roots, folder_option
from mtgr_tools.power.subjects import subjects_of

from .mutating import Mutant, all_mutants
from .runs import MutantResult, mutant_results


@click.command()
@click.option("--only", default="", metavar="PATH", help="Mutate only this file or folder of the reference.")
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Run N mutants, drawn with a fixed seed.")
@folder_option
def main(only: str, sample: int | None, folder: str | None) -> None:
    """List the mutants of the reference that no case catches. It is slow."""
    corpus = load_corpus(corpus_roots(folder))
    every = list(all_mutants(corpus.catalogue.requirements, only))
    mutants = [mutant for mutant in every if not mutant.in_message]
    if not mutants:
        raise click.UsageError(f"the reference has no file or folder {only}, or none with more than messages in it")
    print(f"{len(mutants):,} mutants, leaving out {len(every) - len(mutants):,} of message text")
    if sample and sample < len(mutants):
        mutants = [mutants[index] for index in sorted(random.Random(0).sample(range(len(mutants)), sample))]
    results = []
    with progress("Mutants", len(mutants)) as advance:
        for result in mutant_results(subjects_of(corpus), mutants):
            results.append(result)
            if advance:
                advance(len(results))
    print(*_survivors(mutants, results), sep="\n")
    for verdict, count in sorted(Counter(result.verdict for result in results).items()):
        print(f"{verdict}: {count:,}")


def _survivors(mutants: Sequence[Mutant], results: Sequence[MutantResult]) -> Iterator[str]:
    survivors = [
        (mutant.file, *mutant.change(), result.undecided)
        for mutant, result in zip(mutants, results, strict=True)
        if result.verdict == "survived"
    ]
    for (file, line, before), same in groupby(survivors, lambda survivor: survivor[:3]):
        yield f"{file}:{line}: {before}"
        for *_, after, undecided in same:
            yield f"    -> {after}" + (f"  (changes {undecided})" if undecided else "")


if __name__ == "__main__":
    main()
