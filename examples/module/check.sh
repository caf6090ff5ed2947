#!/bin/sh
# Lints and tests this module against one version of the pf2e system.
#
#   sh check.sh                  every step, in order
#   sh check.sh lint test        only these
#
# RULESLAWYER_SOURCE is where pip installs ruleslawyer from: a wheel, a checkout, or git+URL@COMMIT.
set -eu
cd "$(dirname "$0")"

# Raise this together with the system's `verified` version in module.json.
SYSTEM_VERSION=7.8.0

# The tool, the compendium and the index stay in a hidden folder, apart from any that you use for play.
WORK="${CHECK_FOLDER:-$PWD/.check}"
export RULESLAWYER_HOME="$WORK/home"
export PATH="$WORK/venv/bin:$PATH"

[ $# -gt 0 ] || set -- install download lint test
mkdir -p "$WORK"
status=0
for step in "$@"; do
  case "$step" in
    install)
      : "${RULESLAWYER_SOURCE:?set it to a wheel, a checkout or git+URL@COMMIT of ruleslawyer}"
      python3 -m venv "$WORK/venv"
      "$WORK/venv/bin/pip" install --quiet "$RULESLAWYER_SOURCE"
      ;;
    download) ruleslawyer packs download "$SYSTEM_VERSION" ;;
    # A finding does not keep the scenarios from running.
    lint) ruleslawyer lint . --system-version "$SYSTEM_VERSION" --fail-on warning --all || status=$? ;;
    test) ruleslawyer test . --junit "$WORK/scenarios.xml" || status=$? ;;
    *) echo "There is no step $step. The steps are install, download, lint and test." >&2; exit 2 ;;
  esac
done
exit "$status"
