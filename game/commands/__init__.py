"""One module for each subcommand of `squirm`."""
