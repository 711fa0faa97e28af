name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: make dist ARGS="--out dist/beatkeeper"
      - name: Attach the whole folder, and the files that people want alone
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          zip -r "beatkeeper-$GITHUB_REF_NAME.zip" beatkeeper
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file beatkeeper/README.txt \
            ./*.zip beatkeeper/*.html beatkeeper/*.js beatkeeper/*.uf2 beatkeeper/mip/*
