{ A right and plain solution to replay. The board has a border, so a square is 10 * row + column. }
program Replay;
const
  steps: array[1..8] of integer = (-11, -10, -9, -1, 1, 9, 10, 11);
var
  board: array[0..99] of char;
  games, game, moves, turn, row, column, way, at, last: integer;
  space, letter, own, other: char;
begin
  readln(games);
  for game := 1 to games do begin
    fillchar(board, sizeof(board), '.');
    board[44] := '*'; board[55] := '*'; board[45] := '#'; board[54] := '#';
    readln(moves);
    for turn := 1 to moves do begin
      if odd(turn) then begin own := '#'; other := '*' end else begin own := '*'; other := '#' end;
      readln(row, space, letter);
      at := 10 * row + ord(letter) - 64;
      for way := 1 to 8 do begin
        last := at + steps[way];
        while board[last] = other do inc(last, steps[way]);
        if board[last] = own then
          while last <> at do begin board[last] := own; dec(last, steps[way]) end;
      end;
      board[at] := own;
    end;
    writeln('  A B C D E F G H');
    for row := 1 to 8 do begin
      write(row);
      for column := 1 to 8 do write(' ', board[10 * row + column]);
      writeln;
    end;
  end;
end.
