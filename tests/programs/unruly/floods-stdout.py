while True:
    print("turning " * 100)
