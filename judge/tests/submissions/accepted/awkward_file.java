package com.example.practice;

record Term(int value) {}

public class Solution {
    public int twice(int n) {
        IntUnaryOperator same = x -> new Pair<>(x, "é").getKey();
        return twice(Stream.of(n, n).map(x -> new Term(same.applyAsInt(x))).toList());
    }

    public int twice(List<Term> terms) {
        return terms.parallelStream().collect(Collectors.summingInt(Term::value));
    }

    public static void main(String[] args) {
        System.exit(1);
    }
}
