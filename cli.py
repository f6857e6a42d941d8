"""Starts the `ruleplay` command from a checkout."""

from interpreter.commands import main

if __name__ == "__main__":
    main()
