name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs its browsers from Debian's packages.
    container: node:22-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          # The upgrade test builds the earlier releases from the history.
          fetch-depth: 0
      - name: Run every test
        # The container runs as root. Firefox refuses another user's home, and git another user's checkout.
        run: |
          export HOME=/root
          git config --global --add safe.directory '*'
          bash .ci/run
      - name: Keep the pictures and traces of a failure
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
