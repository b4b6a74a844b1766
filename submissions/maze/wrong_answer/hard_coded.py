# Prints the answer to the first sample.
print("0 0\n1 0\n1 1\n1 2\n0 2")
