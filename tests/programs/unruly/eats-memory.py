queue = []
while True:
    queue.append([0] * 1000000)
