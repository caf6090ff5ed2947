# Set the repository variable RULESLAWYER_SOURCE to where pip installs ruleslawyer from.
name: Rules
on: [push, pull_request]
permissions:
  contents: read
jobs:
  rules:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - run: sh check.sh install download
        env:
          RULESLAWYER_SOURCE: ${{ vars.RULESLAWYER_SOURCE }}
      - run: sh check.sh lint test
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with: {name: scenarios, path: .check/scenarios.xml, include-hidden-files: true}
