import torch

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
"""Where networks learn. Decisions stay in the main memory, and go there a batch at a time."""
