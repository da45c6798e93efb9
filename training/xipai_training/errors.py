class Refusal(Exception):
    """Bad input, with a sentence fit to show to a person."""
