const queue = [];
for (;;) queue.push(new Array(1e6).fill(0));
