//! Lists and dictionaries: against a model, at the memory limit, and what they cost.

use rand::RngExt;

use crate::support::{Run, Sandbox, run, seeded};

/// Ends a program by taking nearly all the memory that there is.
pub const TAKE_ALL_MEMORY: &str = "DIM _all(8388608 - 400)";

fn printed(source: &str) -> Vec<String> {
    Run::source(source)
        .frames(100_000)
        .finish()
        .ok()
        .stdout
        .split_whitespace()
        .map(Into::into)
        .collect()
}

/// Random changes are made from within a `FOR EACH`, which must visit what a plain vector would.
#[test]
fn a_list_behaves_as_a_vector_does() {
    for seed in 0..8 {
        let mut random = seeded(seed);
        let (mut model, mut next): (Vec<i32>, usize) = ((0..40).collect(), 0);
        let (mut expected, mut data) = (vec![], String::new());
        for fresh in 100..700 {
            let Some(&visited) = model.get(next) else { break };
            next += 1;
            expected.push(visited);
            for value in [fresh, -fresh] {
                let (change, index) =
                    (random.random_range(0..5), random.random_range(0..model.len().max(1)));
                let present = model.iter().position(|&it| it == visited);
                data += &format!("DATA {change}, {index}, {value}\n");
                let removed = match change {
                    0 => present,
                    1 => Some(index).filter(|_| !model.is_empty()),
                    2 => {
                        model.insert(index, value);
                        next += usize::from(index < next);
                        None
                    }
                    _ => {
                        model.push(value);
                        None
                    }
                };
                if let Some(index) = removed {
                    model.remove(index);
                    next -= usize::from(index < next);
                }
            }
        }
        let steps = expected.len();
        expected.extend(model);
        let expected: Vec<_> = expected.iter().map(i32::to_string).collect();
        for (declared, made, read) in [("", "value", ""), (" AS Box", "Box{n = value}", ".n")] {
            let source = format!(
                "DEFINT a-z\nTYPE Box\n n\nEND TYPE\nDIM list(){declared}\n\
                 FOR value = 0 TO 39 : APPEND list, {made} : NEXT\nsteps = 0\n\
                 FOR EACH it IN list\n FOR twice = 1 TO 2\n READ change, index, value\n\
                 SELECT CASE change\nCASE 0: REMOVE it\nCASE 1: IF COUNT(list) THEN REMOVE list, index\n\
                 CASE 2: INSERT list, index, {made}\nCASE ELSE: APPEND list, {made}\nEND SELECT\nNEXT\n\
                 PRINT #8, it{read} : steps += 1 : IF steps = {steps} THEN EXIT FOR\nNEXT\n\
                 FOR i = 0 TO UBOUND(list) : PRINT #8, list(i){read} : NEXT\n{data}"
            );
            assert_eq!(printed(&source), expected, "seed {seed}");
        }
    }
}

#[test]
fn a_dictionary_keeps_the_order_of_adding() {
    let (mut random, mut model, mut data) = (seeded(1), Vec::<(i32, i32)>::new(), String::new());
    for step in 0..3000 {
        let (key, removes) =
            (random.random_range(-99..99), random.random_ratio(1 + step / 1000 % 2 * 7, 9));
        data += &format!("DATA {key}, {}\n", u8::from(removes));
        match model.iter().position(|&(it, _)| it == key) {
            Some(index) if removes => _ = model.remove(index),
            Some(index) => model[index].1 += 1,
            None => model.extend((!removes).then_some((key, 1))),
        }
    }
    let expected: Vec<_> =
        model.iter().flat_map(|(key, n)| [key.to_string(), n.to_string()]).collect();
    for (suffix, key) in [("%", "n"), ("$", "$\"{n}\"")] {
        let source = format!(
            "DEFINT a-z\nDIM d({suffix})\nFOR i = 1 TO 3000\nREAD n, removes\n\
             IF removes THEN REMOVE d, {key} ELSE d({key}) += 1\nNEXT\n\
             FOR EACH k IN d : PRINT #8, k; \" \"; d(k) : NEXT\n{data}"
        );
        assert_eq!(printed(&source), expected);
    }
}

#[test]
fn sorting_is_stable_and_orders_negative_reals() {
    let source = "TYPE T\n x, id%\nEND TYPE\nDIM t() AS T\nid% = 0\n\
                  FOR EACH x IN [0.5, 0, -0.0, -2, 0.5, -0.25, 0] : APPEND t, T{x = x, id% = id%} : id% += 1 : NEXT\n\
                  SORT t BY x\nFOR EACH it IN t : PRINT #8, it.id% : NEXT";
    assert_eq!(printed(source), ["3", "5", "1", "2", "6", "0", "4"]);
}

const BAG: &str = "DEFINT a-z\nTYPE Bag\n s$, pad(200), kids() AS Bag, notes$($)\nEND TYPE\n\
                   DIM bags() AS Bag, cells(%) AS Bag, one AS Bag\n";

#[test]
fn memory_is_limited() {
    for growth in [
        "APPEND bags, one",
        "cells(COUNT(cells)).s$ = \"\"",
        "APPEND one.kids, one",
        "one.notes$(STR$(COUNT(one.notes$))) = SPACE$(99999)",
    ] {
        let source = format!("{BAG}DO : {growth} : LOOP");
        Run::source(source).frames(1000).finish().fails(1, "Memory full");
    }
}

#[test]
fn all_memory_comes_back() {
    let routines = "FUNCTION full AS Bag\n LOCAL b AS Bag = Bag{s$ = SPACE$(5000), kids = [Bag{s$ = SPACE$(5000)}]}\n\
                    b.notes$(SPACE$(5000)) = SPACE$(5000)\n RETURN b\nEND FUNCTION\n\
                    FUNCTION emptied(_b AS Bag)\n ERASE bags, cells\n RETURN 0\nEND FUNCTION\n\
                    SUB leave\n FOR EACH b IN bags : REMOVE b : EXIT SUB : NEXT\nEND SUB";
    for statements in [
        "APPEND bags, full : REMOVE bags, 0",
        "APPEND bags, full : leave",
        "APPEND bags, full : n = emptied(bags(0))",
        "cells(1) = full : cells(1).pad(emptied(cells(2))) = 1",
        "cells(1) = full : REMOVE cells, 1 : n = LEN(full.s$ + full.kids(0).s$)",
        "one = full : one = one.kids(0) : ERASE one",
        "bags() = [full, full] : DO : FOR EACH b IN bags : ERASE bags : EXIT DO : NEXT : LOOP",
        "FOR EACH k$ IN full.notes$ : n = LEN(k$) : NEXT",
    ] {
        run(&format!(
            "{BAG}FOR i = 1 TO 9 : {statements} : NEXT\nDIM _all(8388608 - 900)\n{routines}"
        ))
        .ok();
    }
}

#[test]
fn records_may_nest_to_any_depth_through_lists() {
    let source = "TYPE Link\n rest() AS Link\nEND TYPE\nDIM chain AS Link, spare AS Link\n\
                  FOR i% = 1 TO 50000\n APPEND spare.rest, Link{} : SWAP spare.rest(0), chain : SWAP spare, chain\nNEXT\n\
                  spare = chain : ERASE chain, spare\n";
    run(&(source.to_owned() + TAKE_ALL_MEMORY)).ok();
}

#[test]
fn changes_at_the_ends_and_along_a_loop_take_constant_work() {
    for changes in [
        "FOR EACH n IN a : IF n AND 1 THEN REMOVE n\nNEXT",
        "FOR EACH n IN a\nREMOVE n : IF n > 0 THEN APPEND a, 0\nNEXT",
        "WHILE COUNT(a) : REMOVE a, 0 : WEND",
        "FOR i = 1 TO 100000 : INSERT a, 0, i : NEXT",
    ] {
        let source =
            format!("DEFINT a-z\nDIM a()\nFOR i = 1 TO 100000 : APPEND a, i : NEXT\n{changes}");
        assert!(run(&source).ok().stats.frames <= 5, "{changes}");
    }
}

#[test]
fn faults_name_the_place_and_the_values() {
    for (source, words) in [
        ("DIM a()\nPRINT a(0)", "the list is empty"),
        ("DIM a() = [1, 2]\nREMOVE a, -1", "index is -1, but the list runs from 0 to 1"),
        ("DIM a() = [1, 2]\nINSERT a, 3, 0", "index is 3, but must be 0 to 2"),
        ("DIM f AS SUB\nf", "holds no routine yet"),
        ("n = -1\nFRAME n", "the number of frames is -1"),
        (
            "GOTO inside : FOR EACH n IN [1]\ninside:\nPRINT n : NEXT",
            "a jump has led into a FOR EACH",
        ),
        (
            "DIM a(1), f AS SUB(x()) = @grow : f a\nSUB grow(x()) : APPEND x, 1 : END SUB",
            "fixed size",
        ),
    ] {
        run(source).fails(1, words).fails(1, &format!("main.bas:{}:", source.lines().count()));
    }
}

#[test]
fn a_routine_that_changes_its_callers_counter_is_warned_of() {
    let check = |body: &str| {
        let source = format!(
            "FOR i = 1 TO 3 : outer : NEXT\nSUB outer : tidy : END SUB\nSUB tidy\n{body}\nEND SUB"
        );
        Sandbox::new().write("main.bas", source).cpc16("check main.bas").ok().stderr
    };
    let report = check("i = 5");
    assert!(report.contains("main.bas:4:1") && report.contains("`LOCAL i`"), "{report}");
    assert_eq!(
        check("LOCAL i = 5 : PRINT i") + &check("PRINT i") + &check("FOR i = 1 TO 2 : NEXT"),
        ""
    );
}

#[test]
fn published_costs_are_what_is_charged() {
    let units = |statement: &str| {
        let source = format!(
            "DEFINT a-z\nDIM a(), d(%), w$() = [\"a\", \"b\", \"c\"]\n\
             FOR i = 1 TO 1024 : APPEND a, -i : NEXT\nFRAME\n{statement}\nFRAME\nPRINT #8, CPU * 250000\n\
             SUB idle : END SUB"
        );
        printed(&source)[0].parse::<u32>().unwrap()
    };
    let plain = units("i = 0");
    for (statement, cost) in [
        ("APPEND a, 1", 0),
        ("REMOVE a, 0", 0),
        ("INSERT a, 0, 1", 1024 / 16),
        ("SORT a", 1024 * 10 / 2 + 1024 / 16),
        ("d(1) = 1", 2),
        ("s$ = JOIN$(w$, \"\")", 3),
        ("s$ = $\"{i}\"", 8),
        // The turn and the `END SUB` are 1 each.
        ("START @idle", 10 + 2),
    ] {
        assert_eq!(units(statement) - plain, cost, "{statement}");
    }
}

/// Each item is an instruction, and in an unoptimised build each instruction is a nested call.
#[test]
fn a_very_long_statement_takes_little_stack() {
    let source = format!("DIM a%() = [{}]\nPRINT #8, COUNT(a%)", "1, ".repeat(100_000));
    assert_eq!(printed(&source), ["100000"]);
}

#[test]
fn a_key_is_found_by_what_its_string_holds_now() {
    let source = r#"
        DIM seen%($)
        seen%("abc") = 1 : seen%("abcd") = 2 : seen%("Xbcd") = 3 : seen%("zz") = 4
        key$ = "ab" : key$ += "c" : PRINT #8, seen%(key$)
        key$ += "d" : PRINT #8, seen%(key$)
        MID$(key$, 1) = "X" : PRINT #8, seen%(key$)
        key$ = "" : key$ = LEFT$("zzz", 2) : PRINT #8, seen%(key$)"#;
    assert_eq!(printed(source), ["1", "2", "3", "4"]);
}
