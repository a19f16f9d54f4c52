# Attaches the single header to the release of a tag such as v0.9.0.
name: release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

jobs:
  single-header:
    runs-on: ubuntu-latest
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - run: cmake -S . -B build -DATT_BUILD_TESTS=OFF -DATT_BUILD_EXAMPLES=OFF
      - run: cmake --build build --target att-single-header
      - name: The tag must be the header's version
        run: grep -qF "att ${GITHUB_REF_NAME#v}," build/single/att/att.hpp
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" build/single/att/att.hpp --clobber
