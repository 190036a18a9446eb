"""The context model: its texts and labels, its network, and the priors that turn it into a chooser of readings."""
