{ Bug: the circular queue has 100 slots and overwrites waiting cells. }
Program Castle;
Uses Math;
Const
  Down: Array[0..3] Of LongInt = (0, 1, 0, -1);
  Across: Array[0..3] Of LongInt = (1, 0, -1, 0);
  Never = 1000000;
  Size = 100;
Var
  Spring, Best: Array[0..99, 0..99] Of LongInt;
  Waiting: Array[0..99, 0..99] Of Boolean;
  Ring: Array[0..Size - 1] Of LongInt;
  Rows, Cols, Front, Back: LongInt;

Procedure Improve(R, C, Cost: LongInt);
Begin
  If Cost >= Best[R, C] Then Exit;
  Best[R, C] := Cost;
  If Waiting[R, C] Then Exit;
  Waiting[R, C] := True;
  Ring[Back] := R * 100 + C;
  Back := (Back + 1) Mod Size
End;

Procedure Jump(R, C, D: LongInt);
Var
  Cost, Len: LongInt;
Begin
  Cost := Best[R, C] + 1;
  Len := 1;
  Repeat
    R := EnsureRange(R + Down[D] * Len, 0, Rows - 1);
    C := EnsureRange(C + Across[D] * Len, 0, Cols - 1);
    Len := Spring[R, C]
  Until Len = 0;
  Improve(R, C, Cost)
End;

Procedure OneCase;
Var
  K, I, R, C, P: LongInt;
Begin
  Read(Rows, Cols, K);
  For R := 0 To 99 Do
    For C := 0 To 99 Do
    Begin
      Spring[R, C] := 0; Best[R, C] := Never; Waiting[R, C] := False
    End;
  For I := 1 To K Do
  Begin
    Read(R, C, P);
    Spring[R - 1, C - 1] := Min(P, 100)
  End;
  Read(R, C);
  Front := 0; Back := 0;
  Improve(R - 1, C - 1, 0);
  While Front <> Back Do
  Begin
    R := Ring[Front] Div 100; C := Ring[Front] Mod 100;
    Front := (Front + 1) Mod Size;
    Waiting[R, C] := False;
    For I := 0 To 3 Do Jump(R, C, I)
  End;
  Read(R, C);
  If Best[R - 1, C - 1] = Never Then WriteLn('impossible')
  Else WriteLn(Best[R - 1, C - 1])
End;

Begin
  While Not SeekEof Do OneCase
End.
