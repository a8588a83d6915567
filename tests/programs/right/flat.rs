use std::io::*;
fn main() {
    let text = read_to_string(stdin()).unwrap();
    let v: Vec<i32> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let (step, mut g) = ([-v[1], 1, v[1], -1], v[5..].to_vec());
    let (mut p, mut d) = (v[2] * v[1] + v[3], v[4] as usize);
    while g[p as usize] != 1 {
        g[p as usize] = 2;
        match (1..=4).map(|k| (d + 4 - k) % 4).find(|&e| g[(p + step[e]) as usize] == 0) {
            Some(e) => (p, d) = (p + step[e], e),
            None => p -= step[d],
        }
    }
    println!("{}", g.iter().filter(|&&x| x == 2).count());
}
