import sys
while True:
    sys.stderr.write("turning " * 10000)
