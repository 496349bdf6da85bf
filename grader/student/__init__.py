"""What runs from a hand-out's `check.pyz`: the same loader, runner and marking, on cases worked out beforehand."""
