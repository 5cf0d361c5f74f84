//! More forms for the author: lists, dictionaries and tasks, and calls that upset them mid-statement.
//!
//! `«` and `»` stand for braces.

/// Each name's forms here are chosen as often as all its usual ones together.
#[rustfmt::skip]
pub const GRAMMAR: &[(&str, &[&str])] = &[
    ("int", &[
        "COUNT({bags})", "COUNT({nums})", "HAS(tally%, {key})", "tally%({key})", "{bag}.n%", "{made}.n%", "upset%({small})",
        "IF({test}, {int}, {int})", "sum%({nums})", "sum%(list%())", "sum%([{int} MOD 9, 2])", "op%({small})", "touch%({bag})",
        "RUNNING(job% - {small})",
    ]),
    ("text", &[
        "{bag}.s$", "{made}.s$", "$\"<«{int}»|«LEFT$({text}, 9)»>\"", "IF({test}, {text}, {text})", "LEFT$(JOIN$({words}, \"--\"), 99)",
        "notes$({int} AND 7)", "{text_var} + slow$({text})", "words$({near})",
    ]),
    ("int_place", &["tally%({key})", "{bag}.n%", "nums%({near})", "{bag}.row%({near})"]),
    ("statement", &[
        "IF COUNT(bags) < 30 THEN APPEND {bags}, {value}", "APPEND {nums}, {int} MOD 99", "INSERT words$, {near}, {text}",
        "IF COUNT(nums%) > 3 THEN REMOVE nums%, {near}", "REMOVE tally%, {key}", "REMOVE cells, {int} AND 7", "{bag} = {value}",
        "notes$({int} AND 7) = {text}", "{bag}.s$ = {text}", "SWAP notes$({small}), notes$({int} AND 7)", "SWAP bags({near}), bag",
        "j% = k% AND 1 : bags(j%).n% = bags(j%).n% MOD 9 + {int} MOD 9 + bags(j%).n% : SORT bags BY n% : a% = bags(j%).n%",
        "SORT {bags} BY s$", "SORT {nums}", "SHUFFLE {words}", "SPLIT {text}, \"a\", {bag}.words$", "ERASE {bag}.kids",
        "{bag}.words$() = [{text}, {text}]", "job% = START(@errand, {value}, {text})", "CANCEL job% - {small}", "g% = upset%({small})",
        "FOR EACH e IN {bags}\n{statement}\ne.s$ = LEFT$(e.s$ + \"xy\", 20) : h% = touch%(e)\nIF RND < 0.2 THEN REMOVE e\nIF RND < 0.3 THEN EXIT FOR\nNEXT\nrefill",
        "FOR EACH v$ IN {words}\n{statement}\nv$ = LEFT$(v$ + \"zz\", 20)\nIF RND < 0.3 THEN EXIT FOR\nNEXT",
        "FOR EACH v$ IN tally%\n{statement}\nt$ = v$\nIF RND < 0.2 THEN REMOVE v$\nIF RND < 0.3 THEN EXIT FOR\nNEXT",
    ]),
];

/// The names that only these forms use, as in the author's own table.
#[rustfmt::skip]
pub const OWN_NAMES: &[(&str, usize, &[&str])] = &[
    ("bag", 2, &["bag", "bags(0)", "bags({near})", "cells({int} AND 7)"]),
    ("made", 1, &["Bag«n% = 1»", "Bag«s$ = {text}, words$ = [{text}], n% = {int} MOD 99»", "doubled({value})", "Bag«kids = [Bag«s$ = {text}»]»"]),
    ("value", 2, &["bag", "bags(1)", "{made}", "{bag}", "IF({test}, {bag}, {made})"]),
    ("bags", 1, &["bags", "{bag}.kids"]),
    ("nums", 1, &["nums%", "{bag}.nums%"]),
    ("words", 1, &["words$", "{bag}.words$"]),
    ("key", 2, &["\"ab\"", "s$", "LEFT$({text}, 3)"]),
    ("near", 2, &["0", "k% AND 1", "{int} AND 1", "upset%({small}) AND 1"]),
];

pub const OPENING: &str = "
TYPE Bag
  n%, s$, row%(1), nums%(), words$(), kids() AS Bag
END TYPE
DIM bags() AS Bag, bag AS Bag, cells(%) AS Bag, nums%(), words$(), tally%($), notes$(%), op% AS FUNCTION(n%) = @upset%
job% = 0
refill
START @pulse
";

pub const ROUTINES: &str = "
SUB refill
  WHILE COUNT(bags) < 3 : APPEND bags, Bag«s$ = $\"bag «g%»\", words$ = [t$ + \"w\"]» : WEND
  WHILE COUNT(nums%) < 3 : APPEND nums%, g% : WEND
  WHILE COUNT(words$) < 3 : APPEND words$, $\"word «h%»\" : WEND
END SUB
FUNCTION upset%(how%)
  SELECT CASE how%
    CASE 0: ERASE bags, cells, notes$
    CASE 1: REMOVE bags, 0 : REMOVE words$, 0
    CASE 2: SHUFFLE bags : bag = bags(0)
    CASE 3: ERASE words$, tally%, nums%, bag
  END SELECT
  refill
  RETURN how%
END FUNCTION
FUNCTION touch%(it AS Bag)
  it.n% = upset%(it.n% AND 3) + LEN(it.s$) MOD 9
  RETURN it.n%
END FUNCTION
FUNCTION doubled(it AS Bag) AS Bag
  RETURN Bag«s$ = LEFT$(it.s$ + it.s$, 50), words$ = it.words$»
END FUNCTION
FUNCTION sum%(all%())
  LOCAL total%
  FOR EACH n% IN all% : total% = (total% + n% MOD 999) MOD 999 : NEXT
  RETURN total%
END FUNCTION
FUNCTION slow$(s$)
  IF RND < 0.002 THEN FRAME
  RETURN LEFT$(s$, 20)
END FUNCTION
SUB errand(it AS Bag, s$)
  LOCAL a%, x
  {block}
  it.s$ = LEFT$(s$ + slow$(it.s$), 30)
  FRAME
  {statement}
END SUB
SUB pulse
  DO : PRINT #8, COUNT(bags); COUNT(tally%); JOIN$(words$, \"/\") > \"word 5\"; job% : FRAME : LOOP
END SUB
";
