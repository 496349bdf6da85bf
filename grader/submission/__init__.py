"""A student's .py or .ipynb, turned into statements that can run one at a time."""
