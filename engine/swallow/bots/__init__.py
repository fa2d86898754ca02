"""Scripted players. They use a player's controls, see the world late, and aim shakily."""
