"""The paper's attributes, and its nine learners."""
