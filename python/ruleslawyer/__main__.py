from ruleslawyer.cli.main import launch

launch()
