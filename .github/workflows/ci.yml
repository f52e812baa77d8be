name: Test and bundle

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      THESAURUS_MODELS: ${{ github.workspace }}/.venv/models
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libmythes-dev wordnet-base xvfb
      - if: runner.os == 'Linux' && matrix.python == '3.11'
        run: python run.py lint
      - run: python run.py thesaurus models --download
      - run: python run.py test -ra

  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs on no older system than the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python run.py bundle
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y xvfb
          xvfb-run --auto-servernum python packaging/check_install.py dist/thesaurus-gui
          tar -czf thesaurus-gui-linux.tar.gz -C dist thesaurus-gui
      - if: runner.os == 'Windows'
        run: |
          python packaging/check_install.py dist/thesaurus-gui
          python -m zipfile --create thesaurus-gui-windows.zip dist/thesaurus-gui
      - if: runner.os == 'macOS'
        run: |
          python packaging/check_install.py "dist/Thesaurus GUI.app/Contents/MacOS"
          ditto -c -k --keepParent "dist/Thesaurus GUI.app" thesaurus-gui-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: thesaurus-gui-${{ runner.os }}
          path: thesaurus-gui-*
          if-no-files-found: error
