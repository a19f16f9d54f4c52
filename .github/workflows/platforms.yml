# The two platforms that tests/run cannot reach from Linux.
name: platforms

on: [push, pull_request]

permissions:
  contents: read

jobs:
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
      - uses: actions/checkout@v4
      - run: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_STANDARD=${{ matrix.standard }}
      - run: cmake --build build --config Release --parallel 4
      - run: ctest --test-dir build --build-config Release --output-on-failure --no-tests=error
