name: Sweep

on:
  schedule:
    - cron: "17 3 * * 1" # each Monday
  workflow_dispatch:

permissions:
  contents: read

jobs:
  sweep:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # .ci/run installs Debian's packages, as root
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # a test upgrades the box that a release installed
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: git config --system --add safe.directory '*' # the checkout is another user's
      - run: bash .ci/run sweep
