"""From the networks' answers and a frequency list to accuracies and the paper's estimates."""
