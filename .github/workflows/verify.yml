# x86 keeps stores in order, so only the Arm job lets JCStress meet most missing barriers.
name: Verify

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  verify:
    name: ${{ matrix.cpu }}, JDK ${{ matrix.jdk }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        cpu: [x86-64, arm64]
        jdk: [17, 25]
        include:
          - cpu: x86-64
            runner: ubuntu-24.04
          - cpu: arm64
            runner: ubuntu-24.04-arm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.jdk }}
          cache: maven
      - name: Run the tests, the checks and every seeded bug
        run: mvn -B -ntp verify -Dbug=all
      - name: Keep the evidence
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: evidence-${{ matrix.cpu }}-jdk${{ matrix.jdk }}
          path: |
            jcstress/target/checks/
            */target/surefire-reports/
            */target/failsafe-reports/
