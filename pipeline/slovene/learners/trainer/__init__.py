"""All the code that training the nine learners depends on. It knows a task only as arrays."""
