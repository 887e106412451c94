name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Test, with adb and the other peers
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: ./mvnw --batch-mode --no-transfer-progress verify
      - name: Say which tests skipped, and why
        if: ${{ !cancelled() }}
        run: .ci/summary >>"$GITHUB_STEP_SUMMARY"
      - run: packaging/build
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.os }}
          path: target/installers

  draft:
    if: startsWith(github.ref, 'refs/tags/')
    needs: installers
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: installers
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" installers/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
