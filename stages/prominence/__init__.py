"""The stages of the study of prominent words."""
