"""From words to what the networks learn: groups, labels, syllable codes and splits."""
