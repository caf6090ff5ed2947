# For the repository of a module: see docs/ci.md.
# Both check the whole module on every commit, since editing or deleting one item can break another.
- id: ruleslawyer-lint
  name: ruleslawyer lint
  description: Find the faults of a module's rules.
  language: python
  entry: ruleslawyer lint --all
  args: [.]
  pass_filenames: false
  always_run: true

- id: ruleslawyer-test
  name: ruleslawyer test
  description: Run a module's scenario files.
  language: python
  entry: ruleslawyer test
  args: [.]
  pass_filenames: false
  always_run: true
