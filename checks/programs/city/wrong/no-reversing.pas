{ Bug: going straight back is forbidden as well as going straight on. }
Program City;
Const
  Ways = 8;
  Down: Array[1..Ways] Of Integer = (-1, -1, -1, 0, 0, 1, 1, 1);
  Across: Array[1..Ways] Of Integer = (-1, 0, 1, -1, 1, -1, 0, 1);
Type
  TItem = Record Y, X, Way: Integer; Cost: LongInt End;
Var
  Map: Array[0..99, 0..99] Of Integer;
  Taken: Array[0..99, 0..99] Of Set Of 0..Ways;
  Line: Array[0..80000] Of TItem;
  W, H, I, J: Integer;
  Count, Best: LongInt;

Procedure Add(Y, X, Way: Integer; Cost: LongInt);
Begin
  If (Y < 0) Or (X < 0) Or (Y >= H) Or (X >= W) Then Exit;
  If Way In Taken[Y, X] Then Exit;
  Include(Taken[Y, X], Way);
  Line[Count].Y := Y; Line[Count].X := X;
  Line[Count].Way := Way; Line[Count].Cost := Cost;
  Inc(Count)
End;

Function Search: LongInt;
Var
  At: LongInt;
  K: Integer;
Begin
  Add(0, 0, 0, 0);
  At := 0;
  While At < Count Do
  Begin
    With Line[At] Do
    Begin
      If (Y = H - 1) And (X = W - 1) Then Exit(Cost);
      For K := 1 To Ways Do
        If (K <> Way) And (K + Way <> 9) Then
          Add(Y + Down[K] * Map[Y, X], X + Across[K] * Map[Y, X], K, Cost + 1)
    End;
    Inc(At)
  End;
  Search := -1
End;

Begin
  Read(W, H);
  For I := 0 To H - 1 Do
    For J := 0 To W - 1 Do Read(Map[I, J]);
  Best := Search;
  If Best = -1 Then WriteLn('NEVER') Else WriteLn(Best)
End.
