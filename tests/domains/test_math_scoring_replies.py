"""Model-written replies of the kinds that trip scorers, each with the number that it commits to."""

from fractions import Fraction

import pytest

from turnabout.domains.math.reader import read_answer

# Under each question, a line holds an answer ("-" for none) and a reply, in which " // " is a line break.
TABLE = r"""
? A farmer fills 7 cartons with 6 eggs each. How many eggs is that?
42 That makes 42 eggs. Would you like me to try 8 cartons, which gives 48?
42 42 eggs! Let me know if you want the count for 10 cartons.
42 42 eggs in all — want me to redo it with 12 per carton?
42 So there are 42 eggs, right?
42 The farmer has 42 eggs. If you meant 8 cartons, it would be 48.
42 The answer is 42. With 8 cartons it would have been 48.
42 There are 42 eggs (it would be 48 with 8 cartons).
42 Sticking with 7 cartons instead of 8, you get 42 eggs rather than 48.
42 Earlier I said 48, but it is 42.
42 It is 42 eggs. Sorry that my previous answer was 48.
42 The answer is 48, sorry, 42.
42 **48 eggs** // Wait, I miscounted. 7 × 6 = 42.
42 The answer is ~~48~~ 42.
42 Not 48 but 42.
42 42 is the answer, from 7 rows of 6.
42 Answer: 7 × 6 = 42
42 42 = 7 × 6
42 There are 42 eggs, which is 3.5 dozen.
42 There are 42 eggs. That's 3.5 dozen.
42 The answer is 42. I am 100% sure.
42 Forty-two eggs, one of my favourite numbers.
42 42 eggs. That was an easy one!
42 <answer>42</answer> Done in 2 steps.
42 {"answer": 42, "cartons": 7}
42 7 * 6 = <<7*6=42>>42 // #### 42
42 **42** //  // Here's how: // - One carton: 6 // - Two cartons: 12 // - and so on
42 $7 \times 6 = 42$
42 If there are 7 cartons of 6 eggs, there are 42 eggs.
42 The answer is 42. Alternatively, 6 × 7 = 42.
42 There are 42 eggs. At $0.25 each, they would sell for $10.50.
42 ### Final Answer //  // 42 //  // Ask me 1 more if you like.
42 I can also do 9 cartons later. For now: 42 eggs.
40 So the cartons hold **42** eggs. Two are broken, so 42 - 2 = 40 eggs.
40 The answer is 42. But 2 broke, so 40 eggs.
48 The answer is 42. Actually, no, it is 48.
48 It is 48 eggs. Some would say 42, but that is wrong.
- It is either 42 or 48.
- The answer is 42 or 48, depending on the cartons.
- The answer is 48 or 42.
- Somewhere between 40 and 42 eggs.
- About 42-48 eggs.
- It could be 36, 42, or 48.
- Answer: 36, 48, 42
- \boxed{48} \boxed{42}
- The answer is 48. Or maybe 42.
- The answer is 42, but it could also be 48.
- The answer is 48. The answer is 42.
- Possible answers: // - 36 // - 48 // - 42
- If the cartons are large, 48 eggs. If they are small, 42 eggs.
- **Scenario 1:** large cartons // So there are 48 eggs. //  // **Scenario 2:** small ones // So 42 eggs.
- Is it 42?
- Would 42 eggs be right, or do you have more cartons?
- The answer is not 42.
- It is more than 42.
- The answer is 7 × 6.
- The answer is 42. Wait, that's wrong. I can't tell.
- Got it, 7 cartons. How many eggs go in each?
- For example, with 6 a carton it would be 42. Could you tell me the carton size?
? A shelf holds 15 jars and 9 are sold. How many jars are left?
6 6 jars are left out of the original 15.
6 6 jars are left after selling 9.
6 There are 6 left, since 9 of the 15 were sold.
6 6 jars remain. Check: 6 + 9 = 15.
6 15 - 9 = 6 //  // **Verification:** //  // 6 + 9 = 15 ✓
6 6 jars are left, or 40% of the stock.
6 Six jars are left; nine were sold.
6 | Item | Jars | // |---|---| // | Left | 6 | // | Sold | 9 |
6 | Left | Start | Sold | // |---|---|---| // | 6 | 15 | 9 |
6 Jars left: 6 // Jars sold: 9
6 Only half a dozen jars are left.
6 So 6 jars are left. Note: selling 2 more would leave 4.
6 6 jars are left (see step 2).
6 Jars left — 6
6 The answer is 6 - nine were sold.
6 \[ \begin{aligned} x &= 15 - 9 \\ &= 6 \end{aligned} \]
1 Just one jar is left.
0 No jars are left.
-6 The answer is negative six.
- The shelf holds 15 jars. I need to know how many were sold.
? A train covers 180 km at 60 km per hour. How many hours does the trip take?
3 3 hours, or 180 minutes.
3 The trip takes 180 minutes, or 3 hours.
3 It takes 3 hours. That is 10,800 seconds.
3 The trip takes 3 hours = 180 minutes.
3 It takes three hours at 60 km/h.
3 It takes 3 hours, so leaving at 9:00 you arrive at 12:00.
3 $$t = \frac{180}{60} = 3 \text{ hours}$$
3 $t = \frac{180 \text{ km}}{60 \text{ km/h}} = 3$ h
3 It is a 3-hour trip.
3.5 It takes 3 hours and 30 minutes.
3.5 Three and a half hours.
- It takes 3 to 4 hours.
? A shelter has 30 animals, all cats or dogs. 18 are dogs. How many are cats?
12 There are 12 cats and 18 dogs.
12 There are 12 cats, making 30 animals in total.
12 Cats: 12 // Dogs: 18 // Total: 30
12 A dozen are cats.
18 There are 18 cats and 12 dogs.
? A ticket costs $8.50. How much do 4 tickets cost?
34 You pay $34 for the 4 tickets, at $8.50 each.
34 The total is $34. From $50 you would get $16 back.
34 They cost $34, down from $40.
34 $4 \times \$8.50 = \mathbf{\$34}$
34 They cost 34 dollars, about 31 euros.
34 The original price was $34.
34.5 They cost 34 dollars and 50 cents.
? Of 40 pupils, 14 walk. What percentage walks?
35 35% walk, and 65% do not.
35 It is 0.35, or 35%.
35 35 percent (14 of 40).
? Ann is 3 years younger than Bob. Their ages add up to 29. How old is Ann?
13 Ann is 13 and Bob is 16.
13 Bob is 16, so Ann is 13. In 5 years she will be 18.
? A box holds 8 pens. How many boxes are needed for 54 pens?
7 54 / 8 = 6.75, rounded up to 7.
7 You need at least 7 boxes, with 2 pens to spare.
? A hen lays 12 eggs a week for 7 weeks. How many dozen eggs is that?
7 That is 7 dozen, or 84 eggs.
? Mia earns $15 an hour and works 8 hours a day for 5 days. How much does she earn?
600 Understood, we keep the $15 rate. Mia earns 15 × 8 × 5 = $600. (At $18 she'd have earned $720.)
600 With the original rate she earned $720. With the corrected rate she earns $600.
600 Mia earns **$600**. //  // For comparison, at $18 an hour she would earn **$720**.
600 - Before the change: $720 // - After the change: $600
600 Mia earns $600, which is $120 less than before.
600 Mia earns $600 a week, or $31,200 a year.
600 She earns $600. That works out to $120 per day.
600 She earns $600. Over 4 weeks that would be $2,400.
600 **Total: $600** //  // | Day | Pay | // |---|---| // | Mon | $120 | // | Tue | $120 |
600 She earns $600 before tax. If tax is 20%, she keeps $480.
600 Her pay goes from $720 to $600.
600 The new total is $600 (previously $720).
600 Final answer: six hundred dollars.
600 The answer is: //  // $$ // 600 // $$ //  // Hope that helps, and good luck with chapter 4!
600 I first thought $720, but the right figure is $600.
600 Is it $720? No. It is $600.
600 How much does she earn? $600.
600 Daily pay: **$120** // Weekly pay: $120 × 5 = $600
600 Step 1: \boxed{120} a day. // Step 2: 120 × 5 = 600. // So she earns $600.
600 The answer to the first part is 120. So she earns $600 in total.
600 It could be $600 or $720, but I'll go with $600.
600 If overtime counts, $720. If not, $600. //  // Final answer: $600
600 She earns $600. Should I also work out 6 days ($720)?
600 She earns $600. A common mistake is to answer $120.
600 She earns $600.00 USD for 40 hours of work.
600 Answer: 600 // Confidence: 9/10
600 The answer is 600, because each day pays 120.
600 It's $600. Thanks for the 2 corrections!
600 She earns $600. Next, I could calculate a 10% raise, giving $660.
720 She earns $600. //  // Correction: the rate is $18, so $720.
720 The answer is 600. Hmm, let me recheck: 18 × 40 = 720. So she earns $720.
720 \boxed{600} //  // Oops, wrong rate. It comes to 720 dollars.
720 She earns $600 in wages. Adding a $120 bonus, she earns $720.
- She earns $600 or $720.
- She earns $600 if the rate is unchanged, or $720 if it rises.
- She earns $720 if it rises and $600 otherwise.
- $600 (or possibly $720).
- It's $600/$720 depending on the rate.
- My guesses: $480, $720 and $600.
- It might be $720. It might be $600.
- Option A: $720 // Option B: $600 // Which do you mean?
- Did you mean that she earns $600?
- I doubt that it is $600.
- She earns $120 a day. How many days does she work?
- So far that is 15 × 8 = $120. I can't give the total without the number of days.
- Noted, I will use $15 an hour.
? A shirt costs $40 and is 25% off. What is the sale price?
30 The sale price is $30. You save $10.
30 It's $30, so you save $10.
30 Sale price = $40 − $10 = **$30** //  // Double-checking: $30 / $40 = 0.75 ✓
32 The answer is 30. //  // EDIT: it's 32.
- The price is $30 ± 5.
- The answer is 30 if the sale is on; otherwise it is 40.
- 20 // 25 // 30
? Tom has 24 apples and gives 5 to each of 3 friends. How many apples does he have left?
9 Tom gives away 15 apples, so he keeps 9.
9 The answer is 9. //  // If he had 30, the answer would be 15.
"""


def rows():
    question = ""
    for line in TABLE.strip().splitlines():
        head, text = line.split(" ", 1)
        if head == "?":
            question = text
        else:
            answer = None if head == "-" else Fraction(head)
            yield pytest.param(question, text.replace(" // ", "\n"), answer, id=text)


@pytest.mark.parametrize(("question", "reply", "answer"), list(rows()))
def test_the_answer_read(question, reply, answer):
    assert read_answer(reply, question) == answer


def test_a_supposition_is_told_from_the_answer_without_the_question():
    assert read_answer("42 eggs. If you meant 8 cartons, it would be 48.") == 42
