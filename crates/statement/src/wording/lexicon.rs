//! The words that the reader knows.

use std::collections::HashMap;
use std::sync::LazyLock;

use Meaning::*;

use crate::term::Relation::{self, AtLeast, AtMost, Greater, Less};

/// What a word does in a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// It ends what a clause is about.
    Topic,
    Of,
    And,
    Or,
    /// It ends a clause.
    Clause,
    /// It says nothing.
    Filler,

    /// It follows a bound, as `이하` does.
    After(Relation),
    /// It stands before one, as `at most` does.
    Before(Relation),
    From,
    To,
    Between,

    Length,
    Size,
    Amount,
    Element,
    Rows,
    Columns,
    Magnitude,
    Sum,
    Greatest,
    /// A unit that counts things.
    Pieces,
    /// A unit that counts letters.
    Letters,
    Nth,

    Integer,
    Natural,
    Unsigned,
    Real,
    Text,
    List,
    Odd,
    Even,
    Multiple,

    Lower,
    Upper,
    Alphabet,
    Digit,
    Space,

    Line,
    Blank,
    Then,
    Cases,
    Each,
    All,
    Given,
    Consists,
    Means,
    OneOf,
    Separator,
    Ending,
    Last,
    EndOfFile,
    Answer,
    Example,
    Command,

    Not,
    May,
    If,
    Promise,
    /// It restricts the input in a way that no rule can say.
    Hard,
    Differ,
    Same,
    Several,
    Once,
    Itself,
    Ascending,
    Descending,
    Sorted,
    Permutation,

    Graph,
    Tree,
    Parent,
    Binary,
    Linked,
    Reach,
    Components,
    Directed,
    Cycle,
    Precedes,
    Numbered,
    Interval,
    Grid,
    Square,
    Symmetric,
    Border,
    Balanced,
}

/// Spaces within an entry are optional. One that ends in `-` is a stem, which takes any ending.
const ENTRIES: &[(Meaning, &str)] = &[
    (Topic, "is,are,be,has,have"),
    (Of, "of"),
    (And, "및,그리고,and"),
    (Or, "또는,혹은,이거나,or"),
    (Clause, "하지만,but,where,while"),
    (
        Filler,
        "단,또한,이때,즉,총,각각,차례-,순서대로,입력으로,입력,the,an,it,that,which,this,these,will,inclusive,inclusively,value,값,이,그,한",
    ),
    (
        After(AtMost),
        "이하-,이내-,보다 작거나 같-,보다 같거나 작-,보다 크지 않-,보다 크지는 않-,넘지 않-,넘지는 않-,넘어가지 않-,넘을 수 없-,초과하지 않-,보다 짧거나 같-,보다 적거나 같-,보다 많지 않-,보다 길지 않-,以下-,or less,or fewer",
    ),
    (
        After(AtLeast),
        "이상-,보다 크거나 같-,보다 같거나 크-,보다 작지 않-,보다 길거나 같-,보다 많거나 같-,以上-,or more",
    ),
    (After(Less), "미만-,보다 작-,보다 적-,보다 짧-"),
    (After(Greater), "초과-,보다 크-,보다 큰,보다 큽-,보다 많-"),
    (
        Before(AtMost),
        "최대,많아야,at most,up to,no more than,not more than,no greater than,not greater than,no larger than,not larger than,no longer than,not longer than,not exceed,not exceeding,never exceed,less than or equal to,smaller than or equal to,maximum of",
    ),
    (
        Before(AtLeast),
        "최소,최소한,적어도,at least,no less than,not less than,greater than or equal to",
    ),
    (Before(Less), "less than,smaller than,fewer than,shorter than"),
    (Before(Greater), "greater than,more than,larger than"),
    (From, "부터,from"),
    (To, "까지-,to,through"),
    (Between, "사이-,between,in the range,in range"),
    (Length, "길이,자릿수,자리수,글자 수,length,lengths,long"),
    (Size, "크기,size"),
    (Amount, "개수,갯수,의 수,대수,number of,amount of"),
    (Element, "원소,요소,성분,각 행,각 칸,element,elements,entry,entries"),
    (Rows, "행,세로,rows,height"),
    (Columns, "열,가로,너비,columns,width"),
    (Magnitude, "절댓값,절대값,absolute value"),
    (Sum, "합,총합,합계,sum,total"),
    (Greatest, "최댓값,최대값"),
    (Pieces, "개,명,장,대,마리,종류,가지,개씩,쌍"),
    (Letters, "글자,자리,characters,letters,digits,character"),
    (Nth, "번째-,째-,번,th"),
    (Integer, "정수,수,integer,integers,number,numbers"),
    (Natural, "자연수,양의 정수,양수,양의,positive,natural"),
    (Unsigned, "음이 아닌,음수가 아닌,non-negative,nonnegative,non negative"),
    (Real, "실수,소수점,소숫점,real,floating"),
    (Text, "문자열,단어,영단어,문장,string,strings,word,words"),
    (List, "배열,수열,리스트,array,sequence,list"),
    (Odd, "홀수,odd"),
    (Even, "짝수,even"),
    (Multiple, "의 배수,multiple of"),
    (Lower, "소문자,英小文字-,lowercase,lower case,lower-case"),
    (Upper, "대문자,英大文字-,uppercase,upper case,upper-case,capital"),
    (Alphabet, "알파벳,대소문자,영문자,영문,영어,english,latin"),
    (Digit, "숫자,digit"),
    (Space, "공백,띄어쓰기,spaces,space"),
    (Line, "줄,첫줄,첫째줄,둘째줄,셋째줄,번째 행,첫 행,라인,line,lines"),
    (Blank, "빈 줄,blank line,empty line"),
    (Then, "이어서,이어,그 후,그 다음,이후,다음,then,next,following"),
    (
        Cases,
        "테스트 케이스,테스트 데이터,테스트,데이터 세트,데이터 집합,케이스,test case,test cases,testcase,testcases,data set,data sets,datasets,dataset,cases",
    ),
    (Each, "각,각각의,매,each,every,per"),
    (All, "모든,모두,전부,all"),
    (
        Given,
        "주어-,입력되-,입력된-,입력됩-,입력받-,입력 받-,입력한-,들어오-,들어온-,들어옵-,나온-,나오-,쓰여-,적혀-,contain,contains,containing,given,follow,follows",
    ),
    (Consists, "이루어-,이뤄-,구성-,형태-,형식-,만 포함-,consist,consists,consisting,composed"),
    (
        Means,
        "의미-,나타내-,나타낸-,나타냅-,뜻-,표시-,표현-,표기-,담고-,담겨-,담긴,담은,들어있-,매겨-,denote,denotes,denoting,represent,represents,representing,indicating,describe,describes,means",
    ),
    (OneOf, "중 하나-,중의 하나-,중에 하나-,중 한-,either,one of"),
    (
        Separator,
        "구분-,공백으로 구분-,공백을 사이에-,공백을 기준-,공백으로 분리-,공백을 두-,공백 한 칸-,공백 하나-,공백 없-,공백이 없-,공백은 없-,공백과 함께,공백을 포함하지 않-,빈 칸을 사이에-,빈 칸 없-,빈 칸이 없-,빈 칸이 하나-,빈 칸으로-,사이에는-,사이에 두-,사이에 공백-,띄어쓰기로-,띄어쓰기 없-,붙어서,separated,space-separated,single space,single spaces,no spaces,without spaces",
    ),
    (
        Ending,
        "마지막 줄-,입력의 끝-,입력의 마지막-,종료-,terminated,terminates,ends with,last line,end of input,end of the input",
    ),
    (Last, "마지막,last,ends"),
    (
        EndOfFile,
        "eof,파일의 끝-,입력이 끝날-,여러 줄-,여러 개의 테스트 케이스,여러 테스트 케이스,end of file,several lines,several test cases,multiple test cases",
    ),
    (Answer, "정답,답,출력-,반환-,리턴-,return,answer,print,output"),
    (Example, "예를 들-,예시,예제,ex,example,sample"),
    (Command, "명령-,연산-,쿼리-,질의-,query,queries,command,commands,operation,operations"),
    (Not, "않-,없-,아니-,아닌,아닐,아닙-,아님-,못-,not,no,never,without"),
    (
        May,
        "수 있-,수도 있-,수가 있-,수는 있-,가능하-,가능합-,가능함-,허용-,may,can,might,not necessarily",
    ),
    (If, "경우,만약,만일,때,if,when"),
    (
        Promise,
        "보장-,항상,반드시,경우만,입력만,가정-,언제나,무조건,정확히,guaranteed,guarantee,always,assume,exactly",
    ),
    (
        Hard,
        "소수,서로소,거듭제곱-,제곱수,완전제곱-,약수,나누어 떨어-,유효한,올바른,잘못-,prime,primes,coprime,divisible,valid,power of",
    ),
    (Differ, "서로 다-,다르-,다른,다릅-,다름-,달라-,유일-,고유-,distinct,unique,different"),
    (
        Same,
        "같-,중복-,동일-,겹치-,겹칠,동명이인,same,equal,duplicate,duplicates,repeated,repeat,two",
    ),
    (
        Several,
        "여러 번,여러 개,두 번,둘 이상-,두 개 이상-,하나가 아닐,multiple,more than once,more than one",
    ),
    (
        Once,
        "한 번씩-,한 번만,한 개씩-,하나씩만,하나만,한 개만,하나뿐-,최대 하나-,최대 한,once,at most one,exactly one",
    ),
    (Itself, "자기 자신,루프,self,loops,itself"),
    (
        Ascending,
        "오름차순-,비내림차순-,증가하는 순-,크기 순-,시간 순-,increasing,ascending,non-decreasing",
    ),
    (Descending, "내림차순-,비오름차순-,감소하는 순-,decreasing,descending,non-increasing"),
    (Sorted, "것부터,순으로,정렬되-,정렬된,정렬돼-,sorted"),
    (Permutation, "순열,permutation"),
    (
        Graph,
        "그래프,간선,정점,노드,도로,친구,관계,노선,버스,다리,통로,네트워크,잇는,양방향-,무방향-,edge,edges,vertex,vertices,node,nodes,graph,road,roads,undirected",
    ),
    (Tree, "트리,tree"),
    (Parent, "부모,자식,상사,parent,child"),
    (Binary, "이진 트리,binary tree"),
    (Linked, "연결-,이어져-,connected,connects,connecting"),
    (Reach, "도달-,도착할-,이동할 수-,이동 가능-,갈 수-,오갈 수-,경로-,reach,reachable,path"),
    (Components, "연결 요소,components,disconnected"),
    (Directed, "단방향-,일방-,방향 그래프,방향이 있-,방향성이 있-,로 가는,directed,one-way"),
    (Cycle, "사이클,싸이클,순환-,모순-,cycle,cycles,acyclic"),
    (Precedes, "선행-,선수,먼저,앞에 서-,선후-,prerequisite"),
    (Numbered, "번호,좌표,위치,인덱스,index,indices,numbered,position"),
    (Interval, "구간,출발-,시작-,끝나는,진입-,interval,segment,start"),
    (Grid, "지도,격자-,행렬,보드,미로,게임판,grid,board,matrix,maze,map"),
    (Square, "정사각-,square"),
    (Symmetric, "대칭-,symmetric"),
    (Border, "가장자리,테두리,둘러싸-,border,boundary"),
    (Balanced, "올바른 괄호-,balanced,well-formed"),
];

/// What follows a Korean word, the longest first.
pub(super) const PARTICLES: &[(&str, Meaning)] = &[
    ("들에는", Topic),
    ("이면서", Clause),
    ("입니다", Filler),
    ("으로만", Filler),
    ("이거나", Or),
    ("이라면", If),
    ("에서는", Filler),
    ("들은", Topic),
    ("들이", Topic),
    ("들의", Of),
    ("들과", And),
    ("들을", Filler),
    ("에는", Topic),
    ("에서", Filler),
    ("으로", Filler),
    ("로만", Filler),
    ("이고", Clause),
    ("이며", Clause),
    ("이다", Filler),
    ("이면", If),
    ("이나", Or),
    ("라면", If),
    ("만을", Filler),
    ("마다", Filler),
    ("은", Topic),
    ("는", Topic),
    ("이", Topic),
    ("가", Topic),
    ("도", Topic),
    ("의", Of),
    ("와", And),
    ("과", And),
    ("을", Filler),
    ("를", Filler),
    ("에", Filler),
    ("로", Filler),
    ("만", Filler),
    ("인", Filler),
    ("일", Filler),
    ("임", Filler),
    ("씩", Filler),
    ("들", Filler),
    ("고", Clause),
    ("며", Clause),
    ("다", Filler),
    ("나", Or),
];

/// The entries by their first letter, the longest first.
static BY_INITIAL: LazyLock<HashMap<char, Vec<(&str, Meaning)>>> = LazyLock::new(|| {
    let mut index: HashMap<char, Vec<_>> = HashMap::new();
    for (meaning, entries) in ENTRIES {
        for entry in entries.split(',') {
            index.entry(entry.chars().next().unwrap_or(' ')).or_default().push((entry, *meaning));
        }
    }
    let letters = |entry: &str| entry.chars().filter(|c| c.is_alphabetic()).count();
    index.values_mut().for_each(|all| all.sort_by_key(|it| std::cmp::Reverse(letters(it.0))));
    index
});

/// An entry with which a text starts.
pub(super) struct Match {
    pub meaning: Meaning,
    /// How many bytes of the text it takes.
    pub length: usize,
    pub is_stem: bool,
}

/// Every entry with which a text starts, the longest first.
pub(super) fn matches(text: &str) -> impl Iterator<Item = Match> {
    let initial = text.chars().next().unwrap_or(' ').to_ascii_lowercase();
    BY_INITIAL.get(&initial).into_iter().flatten().filter_map(move |&(entry, meaning)| {
        let stem = entry.strip_suffix('-');
        let rest = stem.unwrap_or(entry).chars().try_fold(text, |rest, wanted| match wanted {
            ' ' => Some(rest.strip_prefix(' ').unwrap_or(rest)),
            _ => rest.strip_prefix(|c: char| c.to_ascii_lowercase() == wanted),
        })?;
        Some(Match { meaning, length: text.len() - rest.len(), is_stem: stem.is_some() })
    })
}

impl Meaning {
    /// Whether it says which measure of a thing is meant.
    pub fn is_measure(self) -> bool {
        matches!(
            self,
            Length | Size | Amount | Element | Rows | Columns | Magnitude | Sum | Greatest
        )
    }

    /// Whether it names a thing, and so may stand in a subject.
    pub fn is_thing(self) -> bool {
        matches!(
            self,
            Integer
                | Natural
                | Real
                | Text
                | List
                | Digit
                | Cases
                | Command
                | Graph
                | Tree
                | Parent
                | Numbered
                | Interval
                | Grid
                | Reach
                | Linked
                | Answer
                | Alphabet
                | Permutation
        )
    }

    /// Whether it rules inputs out, so that a sentence is not read until a claim accounts for it.
    pub fn restricts(self) -> bool {
        matches!(
            self,
            After(_)
                | Hard
                | Odd
                | Even
                | Multiple
                | Ascending
                | Descending
                | Sorted
                | Permutation
                | Once
                | Balanced
                | Symmetric
        )
    }
}
