"""The study's page: the paper's tables beside ours, and the stronger model beside its classifiers."""
