# The suite on Linux, and on the two platforms that tests/run cannot run from there.
name: platforms

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    name: Debian 12
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - run: tests/run quick headers

  suite:
    name: ${{ matrix.name }}, C++${{ matrix.standard }}
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        standard: [17, 20]
        include:
          - {os: windows-latest, name: MSVC}
          - {os: macos-latest, name: macOS}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with: {repository: CLIUtils/CLI11, ref: v2.1.2, path: build/CLI11}
      - uses: actions/checkout@v5
        with: {repository: nothings/stb, ref: 31c1ad37456438565541f4919958214b6e762fb4, path: build/stb}
      - run: >
          cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_STANDARD=${{ matrix.standard }}
          -DATT_REQUIRE_TOOL=ON "-DATT_CLI11_DIR:PATH=${{ github.workspace }}/build/CLI11/include"
          "-DATT_STB_DIR:PATH=${{ github.workspace }}/build/stb"
      - run: cmake --build build --config Release --parallel 4
      - run: ctest --test-dir build --build-config Release --output-on-failure --no-tests=error
