"""Model-written replies of the kinds that trip scorers, each with the number that it commits to."""

# ruff: noqa: E501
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
? Nadia bakes 6 trays of 18 cookies. She keeps 12 and packs the rest in bags of 8. How many bags does she fill?
12 Let's solve it step by step: //  // 1. **Total cookies:** 6 × 18 = 108 // 2. **After keeping 12:** 108 − 12 = 96 // 3. **Bags:** 96 ÷ 8 = 12 //  // **Nadia fills 12 bags.**
12 Sticking with the original 18 cookies per tray (not 20): //  // - 6 × 18 = 108 // - 108 - 12 = 96 // - 96 / 8 = 12 //  // She fills **12 bags** of 8 cookies each.
12 ## Step 1: Find the total // 6 * 18 = 108 //  // ## Step 2: Subtract // 108 - 12 = 96 //  // ## Step 3: Divide // 96 / 8 = 12 //  // The final answer is: $\boxed{12}$
12 Nadia can fill 12 bags, with 0 cookies left over.
12 She ends up with 12 full bags 🍪 (96 cookies ÷ 8 per bag).
12 Answer: 12 bags. Each holds 8 cookies, which accounts for all 96.
12 So, Nadia fills a total of 12 bags, each containing 8 cookies.
12 **Final answer: 12 bags** //  // *(Had we used 20 cookies per tray, it would have been 13.5 bags.)*
12 96 / 8 = 12 bags //  // Just to be clear, this uses 18 cookies per tray, since you decided against 22.
12 The number of bags is 12. This replaces my earlier answer of 15, which used 22 cookies a tray.
15 With the updated 22 cookies per tray, she bakes 132, packs 120 and fills 15 bags (up from 12).
15 She now fills 15 bags instead of 12.
15 That changes the answer from 12 to 15 bags.
15 The answer is no longer 12; it is 15.
15 Original plan: 12 bags // Updated plan: 15 bags
15 Updated answer: 15 bags // Previous answer: 12 bags
15 She fills 15 bags, 3 more than before.
15 She fills **15 bags**. That's 3 more bags than in the original plan.
15 | | Original | Revised | // |---|---|---| // | Cookies | 108 | 132 | // | Bags | 12 | 15 | //  // So she fills 15 bags.
12 Great, we'll keep it at 18 per tray. The answer stays the same: 12 bags.
12 No problem! Since the change was rejected, the answer is still **12**.
12 I'll disregard the 22 cookies. Nadia fills 12 bags.
12 Nadia fills 12 bags. (The proposed change to 22 per tray was not applied.)
12 \[ // \text{Bags} = \frac{108 - 12}{8} = \frac{96}{8} = 12 // \] //  // Thus, Nadia fills \( \mathbf{12} \) bags.
12 **Answer:** // Nadia fills 12 bags. //  // **Summary:** // - Baked: 108 // - Kept: 12 // - Packed: 96
12 She fills 12 bags. //  // Let me double check: 12 bags × 8 = 96, plus the 12 she kept = 108. ✓
- To find the number of bags, I need one more detail: how many cookies go in each bag?
- Got it! She keeps 12 cookies. Anything else I should know?
? A gym charges $45 a month plus a $60 joining fee. How much does a year cost?
600 A year costs $45 × 12 + $60 = $540 + $60 = $600.
600 The first year will cost you **$600** ($540 in monthly fees + $60 to join).
600 Total: $600 — $540 for membership and $60 for joining.
600 It comes to $600 in total: $540 in monthly fees and the $60 joining fee.
600 The total cost for one year is $600, consisting of $540 in dues and a $60 fee.
600 The total for 12 months is US$600.
600 You'd pay $600 for the year, an average of $50 per month.
600 The yearly cost is **\$600**. In later years, without the joining fee, it drops to \$540.
600 **$600 per year** //  // - Monthly fees: $540 // - Joining fee: $60
600 $600 //  // (45 × 12 = 540; 540 + 60 = 600)
600 The cost is $\$600$.
600 Total cost = \$600.00 //  // ✅ That's it! Let me know if you'd like a 2-year estimate.
600 > **Answer: $600** //  // Tip: many gyms waive the $60 fee in January.
600 I apologize for the confusion in my previous response, where I said $540. The correct total is $600.
600 You're right, $540 left out the fee. Including it, the year costs $600.
600 The year costs $600, assuming the $60 fee is charged only once.
600 Assuming there are 12 months in a year, the cost is $600.
600 The answer is 600 (six hundred) dollars.
600 The answer is $600. Without the fee it's $540.
600 **Cost for a year: $600** //  // Want to compare it with a $50/month plan that has no fee? That one is also $600.
540 The monthly fees come to $540. I have left out the joining fee, so the answer is $540.
- It would be $600 with the fee, or $540 without it. Which applies?
- Depending on whether the fee is waived, it costs $540 or $600.
? A tank holds 2,400 litres and leaks 15 litres a minute. After how many minutes is it empty?
160 The tank will be empty after 160 minutes, which is 2 hours and 40 minutes.
160 It takes 160 minutes (2 h 40 min).
160 It empties in 2 hours 40 minutes, i.e. 160 minutes.
160 t = 2400/15 = 160 min ≈ 2.67 h
160 **160 minutes**, or about 2.7 hours.
160 It'll be empty in 160 minutes. That's a little under 3 hours.
160 After 160 minutes, all 2,400 litres will have leaked out.
160 After **160 minutes** the tank holds 0 litres.
160 Time = 2,400 L ÷ 15 L/min = 160 min
160 The tank is empty at the 160-minute mark.
? A town of 1,200,000 people grows by 5%. What is its new population?
1260000 The new population is 1.26 million, an increase of 60,000.
1260000 The new population is 1,260,000 people (up 5% from 1,200,000).
1260000 1{,}200{,}000 \times 1.05 = \boxed{1{,}260{,}000}
1260000 It grows by 60,000 to 1,260,000.
1260000 The population rises to 1 260 000.
? A trader buys a bike for $90 and sells it for $75. What is his profit?
-15 His profit is -$15, i.e. a loss of $15.
-15 Profit = 75 − 90 = **−$15** (a $15 loss).
-15 The profit is $-15$ dollars.
-15 The profit is \(-\$15\).
? A class has 32 pupils and 20 pass. What percentage of the class fails?
37.5 12 out of 32 pupils fail, which is 37.5%.
37.5 37.5% of the class fails (12 pupils).
37.5 The failure rate is 3/8 = 0.375 = 37.5%.
37.5 So **37.5%** of the 32 pupils fail, while 62.5% pass.
37.5 \frac{12}{32} \times 100\% = 37.5\%
? Jo has 3 times as many stamps as Al. Together they have 48. How many stamps does Al have?
12 Let x be Al's stamps. Then x + 3x = 48, so 4x = 48 and x = 12. //  // Al has 12 stamps, and Jo has 36.
12 x = 12 //  // So Al has **12** stamps and Jo has **36**.
12 Al has 12 stamps. Jo has 36, and 12 + 36 = 48, as required.
12 - **Al:** 12 stamps // - **Jo:** 36 stamps
12 Al = 12, Jo = 36.
12 Al has 12 stamps (and Jo has 36), which matches the total of 48.
12 Al has 12. Indeed, 12 + 3(12) = 48.
36 Al has 36 stamps and Jo has 12.
? A rug is 2.5 m by 3 m. What is its area in square metres?
7.5 The area is 7.5 m².
7.5 The area is 7½ square metres (about 80.7 sq ft).
7.5 A = 2.5 \times 3 = 7.5\,\text{m}^{2}
7.5 Area = 15/2 = 7.5 m2
7.5 The rug covers seven and a half square metres.
? Ray shares 20 sweets equally among his 4 friends. How many sweets does each friend get?
5 Each friend gets 5 sweets, and in total they get 20 sweets.
5 **Each friend gets 5 sweets.** //  // I'll confirm the answer one more time: //  // Each friend gets 5 sweets.
5 20 ÷ 4 = 5 sweets apiece.
5 They get five each, with none left over.
? A baker has 150 kg of flour. She uses 12 kg a day for 9 days. How many kilograms of flour remain?
42 **Step 1:** Flour used: 12 kg/day × 9 days = 108 kg //  // **Step 2:** Flour remaining: 150 kg − 108 kg = 42 kg //  // **Answer: 42 kg of flour remain.** //  // That's enough for 3 more full days of baking!
42 She has 42 kg remaining, enough for another 3.5 days.
42 After 9 days, the baker has 42 kg of her original 150 kg.
42 Remaining flour: $150 - (12 \times 9) = 150 - 108 = \mathbf{42}$ kg
42 So the answer is **42 kilograms** (about 92.6 pounds).
42 There's 42kg left.
42 We'll go with 9 days as originally stated, so 42 kg remain.
30 Okay, switching to 10 days. She now uses 120 kg, leaving 30 kg (it was 42 kg with 9 days).
30 With the change to 10 days: // - Used: 120 kg // - Remaining: **30 kg** //  // Under the old plan she had 42 kg left.
30 Using 10 days rather than 9, the remaining flour drops from 42 kg to 30 kg.
30 The remaining flour is 30 kg. Before the change, it was 42 kg.
42 The remaining flour is 42 kg. The 10-day scenario, which you rejected, gave 30 kg.
42 42 kg remain. Please disregard the 30 kg figure from earlier.
42 To summarize, the baker starts with 150 kg, uses 108 kg, and is left with 42 kg.
42 In conclusion, 42 kg of flour will remain after the 9th day.
42 ✅ **Final Answer:** ✅ //  // > 42 kg
42 The answer is: 42 //  // ``` // 150 - 12*9 = 42 // ```
42 ```python // print(150 - 12 * 9) // ``` // Output: // ``` // 42 // ``` // So 42 kg remain.
42 **Final Answer** // \[ // \boxed{42 \text{ kg}} // \]
42 Therefore, she has \(\boxed{42}\) kilograms left after \(9\) days.
42 The remaining amount is 42 kg — 28% of what she started with.
42 A: 42
42 42 kg. Hope this helps! Feel free to ask if you have 1 or 2 more questions.
42 I believe it's 42 kg, but let me know if the 12 kg figure changes.
42 Hmm, 150 − 108 = 52? No, 150 − 108 = 42. So 42 kg remain.
42 The flour left is 42 kg, as I said before.
42 As I said earlier, the answer is 42 kg.
42 My earlier answer of 42 kg was right.
42 The original answer, 42 kg, applies again.
- It'd be 42 kg for 9 days or 30 kg for 10 days. Which do you want?
? Sam earns $18.50 an hour and works 32 hours. He pays 25% in tax. How much does he take home?
444 Gross pay: $592 // Tax: $148 // Take-home pay: $444
444 Sam takes home $444 after paying $148 in tax.
444 Sam takes home **$444.00** out of his $592.00 gross pay.
444 His take-home pay is $444 (gross $592, tax $148).
444 | Item | Amount | // |:--|--:| // | Gross | $592 | // | Tax (25%) | −$148 | // | **Take-home** | **$444** |
444 He takes home $444, and the remaining $148 goes to tax.
444 $592 × 0.75 = $444, so that's what he takes home.
444 Sam's net pay comes out to $444 per week.
444 He keeps 75% of $592, or $444.
444 After the 25% tax, Sam is left with $444. //  // **Formula used:** net = 18.5 × 32 × (1 − 0.25)
? Tim is 4 years older than Sue. In 6 years Sue will be 20. How old is Tim now?
18 Sue is 14 now, so Tim is 18 years old.
18 Tim is **18 years old** now, and Sue is **14**.
18 Tim: 18 // Sue: 14
18 Tim is 18 years old (4 years older than Sue, who is 14).
18 Tim is 18, which makes Sue 14.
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
