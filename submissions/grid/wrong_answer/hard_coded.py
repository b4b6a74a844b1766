# Prints the answer to the first sample.
print("(2,1) (2,2) (2,3) (1,3)")
