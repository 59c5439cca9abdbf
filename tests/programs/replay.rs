// A right and plain solution to replay. The board has a border, so a square is 10 * row + column.
fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap();
    for _ in 0..next().parse::<u32>().unwrap() {
        let mut board = ['.'; 100];
        (board[44], board[55], board[45], board[54]) = ('*', '*', '#', '#');
        for turn in 0..next().parse::<u32>().unwrap() {
            let (own, other) = if turn % 2 == 0 { ('#', '*') } else { ('*', '#') };
            let at = 10 * next().parse::<i32>().unwrap() + next().as_bytes()[0] as i32 - 64;
            board[at as usize] = own;
            for step in [-11, -10, -9, -1, 1, 9, 10, 11] {
                let square = |n: i32| (at + n * step) as usize;
                let end = (1..).find(|&n| board[square(n)] != other).unwrap();
                if board[square(end)] == own {
                    (1..end).for_each(|n| board[square(n)] = own);
                }
            }
        }
        println!("  A B C D E F G H");
        for row in 1..9 {
            let squares: String = (1..9).map(|column| format!(" {}", board[10 * row + column])).collect();
            println!("{}{}", row, squares);
        }
    }
}
