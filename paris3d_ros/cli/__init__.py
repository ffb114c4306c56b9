"""The `paris3d` command. Each module is one subcommand."""
