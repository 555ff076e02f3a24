# Copy to .github/workflows/mtgr.yml. It runs the implementations in your mtgr-conformance.toml or pyproject.toml.
name: .mtgr conformance
on: [push, pull_request]
permissions:
  contents: read
jobs:
  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # Build or install your implementation here: npm ci, cargo build, pip install . and so on.
      - name: Install the suite
        env:
          # A repository variable: the suite's git URL, pinned as git+https://HOST/PATH@COMMIT.
          SUITE: ${{ vars.MTGR_CONFORMANCE_URL }}
        run: pip install "${SUITE:?set the repository variable MTGR_CONFORMANCE_URL}"
      # The log and the report quote none of a converter's games, unless you add --mtgr-publish-private.
      - run: mtgr-conformance run --mtgr-report=mtgr-report
      - if: always() && hashFiles('mtgr-report/summary.md') != ''
        run: cat mtgr-report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: mtgr-report
          path: mtgr-report
