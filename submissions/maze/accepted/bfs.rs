// The textbook's search: a set and a map keyed by cell, and println!.
use std::collections::{HashMap, HashSet, VecDeque};
use std::io::{stdin, BufRead};

fn main() {
    let maze: Vec<Vec<i64>> = stdin()
        .lock()
        .lines()
        .skip(1)
        .map(|line| line.unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect())
        .collect();
    let find = |mark: i64| {
        let r = maze.iter().position(|row| row.contains(&mark)).unwrap();
        (r, maze[r].iter().position(|&value| value == mark).unwrap())
    };
    let (start, goal) = (find(3), find(4));
    let mut visited = HashSet::from([goal]);
    let mut parent = HashMap::new();
    let mut waiting = VecDeque::from([goal]);
    while let Some((r, c)) = waiting.pop_front() {
        for next in [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))] {
            let value = maze.get(next.0).and_then(|row| row.get(next.1));
            if value.unwrap_or(&0) != &0 && visited.insert(next) {
                parent.insert(next, (r, c));
                waiting.push_back(next);
            }
        }
    }
    let mut at = Some(&start);
    while let Some(cell) = at {
        println!("{} {}", cell.0, cell.1);
        at = parent.get(cell);
    }
}
