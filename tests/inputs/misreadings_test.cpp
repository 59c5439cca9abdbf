// A spec is read as it was meant, or refused with the form to use.
#include <gtest/gtest.h>

#include <array>
#include <string>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/spec/spec.hpp"

namespace flipcheck::spec {
namespace {

std::string complaint_about(const std::string& text) try {
  parse("n=1..100; " + text);
  return "";
} catch (const Error& error) {
  return error.what();
}

TEST(Misreadings, AreRefusedWithTheFormToUse) {
  const std::vector<std::array<std::string, 2>> examples{
      {"k=1-100", "1..100 for the range"},
      {"k=1–100", "1..100 for the range"},
      {"k=1 — 1e9", "1..1e9 for the range"},
      {"k=0-n-1", "0..n-1 for the range"},
      {"a[n]=-1e9-1e9", "-1e9..1e9 for the range"},
      {"l=1..n r=l-n", "l..n for the range"},
      {"x=0.0-1.0", "0.0..1.0 for the range"},
      {"s=[a-z]{1-n}", "1..n for the range"},
      {"tree(1-n)", "1..n for the range"},
      {"a[n]=0/1", "is a division"},
      {"k=1 100", "a second value"},
      {"a[n]=-1, 1", "a second value"},
      {"a[n]=-1|1", "would not be a value of a"},
      {"a[n]=0 | 1", "would not be a value of a"},
      {"a[n]=1..9|-1", "would not be a value of a"},
      {"n*{ add x=0|1 }", "would not be a value of x"},
      {"n*{ t=1|2 x=1..9 }", "would not be a value of t"},
      {"n*{ L|R x=1..9 }", "L x=1..9 | R x=1..9"},
      {"a[n]=-1|1", "a[n]={-1,1} for a set"},
      {"a[n]=0/1", "{0,1} for a set"},
      {"a[n]=-1,1", "a[n]={-1,1} for a set"},
      {"s=[YES|NO]", "{YES,NO} for a set"},
      {"x={1..9}", "a set lists"},
      {"x={1,n}", "a set lists"},
      {"s={a-z,A-Z}", "a set lists"},
      {"x=0..1<<30-1", "(1<<30)-1"},
      {"n*{ a[i]=1..9 }", "hold the count of its items"},
      {"1<=a[i]<=9", "a[n] 1<=a[i]<=1e9"},
      {"1<=|s|<=9", "s=[a-z] 1<=|s|<=1e5"},
      {"a[n] 1<=a[i]<=9, 1<=i<=n", "no limits for i"},
      {"h=1..9 w=1..9; 1<=hw<=9", "n*m<=1000 for a product"},
      {"k=1..9; 1<=K<=5", "is a new name"},
      {"p=perm(n); p_1=1", "no item of p"},
      {"a[n]=1..9; a_n=1", "no item of a"},
      {"1<=k<=m<=9", "in which order"},
      {"tree(n) 1<=u,v<=n", "one more number"},
      {"a[n]=[1-n]", "x=1..n for a number"},
      {"s=[A-z]{n}", "no range of letters"}};
  for (const auto& [text, part] : examples) EXPECT_PRED2(contains, complaint_about(text), part);
  for (const std::string letters :
       {"1,100", "1, 100",  "0,1",  "1..100", "a..z",    "a…z",   "0|1",  "1-100",
        "1-20",  "10-99",   "-5-9", "1-1e9",  "-9,-1",   "1,n",   "1:50", "1;5",
        "L/R",   "a-z,A-Z", ".,#",  "(|)",    "'a'-'z'", "YES|NO"}) {
    EXPECT_PRED2(contains, complaint_about("a[n]=[" + letters + "]"), "x=1..100 for a number")
        << letters;
  }
}

TEST(Misreadings, WhatIsPlainlyMeantIsAccepted) {
  for (const char* const text : {"m=n-1",
                                 "p=2^31-1",
                                 "x=-1e-6",
                                 "k=(1-100)",
                                 "k=100-n",
                                 "k=1..n d=n-k",
                                 "k=1..100 d=n-k",
                                 "k=n/2",
                                 "k=1..999 k<=n; a[n-k]=0..1",
                                 "a[n-1]=1..9",
                                 "k=1..9 0",
                                 "k=1 \"100\"",
                                 "x=0|1",
                                 "n*{ x=1..9 | -1 }",
                                 "n*{ -1|1 }",
                                 "n*{1 x=1..9|2 y=1..9|3}",
                                 "n*{ 1 | 2 x=1..9 }",
                                 "n*{ 1 a[n]=1..9 | 2 }",
                                 "n*{ l=1..n r=l..n | 0 }",
                                 "a[n]=1..9 | \"-1\"",
                                 "s=[+*/-]{n}",
                                 "s=[a-z,.]{n}",
                                 "s=[0\\,1]{n}",
                                 "s=[.,!?]{n}",
                                 "s=[02-9]{n}",
                                 "s=[0-9a-f]{n}",
                                 "s=[0-9:APM]{n}",
                                 "s=[|.-]{n}",
                                 "s=[!-~]{n}",
                                 "s=[\\^v<>]{n}"}) {
    EXPECT_EQ(complaint_about(text), "");
  }
}

}  // namespace
}  // namespace flipcheck::spec
