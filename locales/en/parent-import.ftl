### Parent mode: importing a class list.

import-title = Import a class list
import-about = Only names are needed. An import adds and updates children, and never removes anyone.
import-file = From a file
import-file-about = Excel, OpenDocument, CSV or plain text. Days of birth are not kept, only the month.
import-choose = Choose a file
import-paste = Or paste it
import-paste-about = Copy the cells from a spreadsheet, or type one child to a line, such as “Ada, 4”.
import-pasted = The list
import-paste-long = That is too long to paste. Choose it as a file instead.
import-preview = Show the preview
import-again = Start again
import-nothing-saved = Nothing has been saved yet.

## The preview

import-check = Check the list
import-summary = { $new } new, { $updated } to update, { $same } unchanged
import-summary-so-far = { $new } new, { $updated } to update, { $same } unchanged, { $asked } to answer below
import-done = The list has been imported: { $new } new, { $updated } updated, { $same } unchanged.
import-more = Further notes, not shown: { $notes }
import-group = A group for those who have none (optional)
import-save = Import
import-mend-first = Nothing was imported. Correct or answer the marked rows first.
import-step =
    { $step ->
       *[new] New
        [updated] Update
        [same] Unchanged
    }
import-line = Line { $line }
import-correct = Edit
import-keep = Keep the changes
import-leave-out = Leave this row out
import-unused = Columns left out: { $columns }
import-change = { $field }: { $old } becomes { $new }
import-namesake = This may be { $name } ({ $age }, { $group }), who is already saved.
import-who = Who is this?
import-another = Another child
import-keep-saved = { $name } ({ $age }, { $group }): keep what is saved
import-same = The saved { $name } ({ $age }, { $group }): update from the list
import-questions = { $questions } rows may be children who are already saved. Answer each below, or all at once.
import-answer-all =
    { $how ->
       *[keep] Same children: keep what is saved
        [same] Same children: update from the list
        [new] Other children
    }

## Reading it another way

import-no-staff = Those are children too
import-columns = Change how the list is read
import-columns-about = Say what a column is, or leave out rows such as staff or children who have left.
import-column-number = Column { $column }
import-field =
    { $field ->
        [name] Name
        [call_me] “Call me” name
        [born] Birth month
        [age] Age
        [language] Language
        [group] Group
        [grade] School year, before the class
        [family_name] Family name
        [given_name] Given name
        [reading] Reading of the name
        [family_reading] Reading of the family name
        [given_reading] Reading of the given name
       *[ignore] Not used
    }
import-leave-out-kinds = Leave out rows that have
import-repeats = Rows with the same details are
import-reread = Read it again

## Answers to the reader's questions

import-example = { $answer }: { $example }
import-answer =
    { $answer ->
       *[day-first] Day first
        [month-first] Month first
        [year-first] Year first
        [era-first] Japanese era year first
        [cp932] Japanese
        [cp1252] Western (Windows)
        [mac_roman] Western (Mac)
        [cp1250] Central European
        [cp1254] Turkish
        [child] A child
        [group] The group of the children below it
        [ignore] Neither: leave it out
        [several-children] Several children
        [one-child] One child
    }
import-column =
    { $field ->
        [name] Column { $column } is the name
        [family_name] Column { $column } is the family name
        [given_name] Column { $column } is the given name
        [call_me] Column { $column } is the “call me” name
        [born] Column { $column } is the date of birth
        [age] Column { $column } is the age
        [language] Column { $column } is the language
        [group] Column { $column } is the group
        [grade] Column { $column } is the school year
       *[ignore] Leave column { $column } out
    }

## What the reader says, by its cause

import-at-line = Line { $line }: { $problem }
import-problem =
    { $cause ->
        [too-big] The list is too big: the limit is 5 MB, or 10 MB for a workbook.
        [too-big-unpacked] The file is too big to read: the limit is 5 seconds and 300 MB of memory. Copy the children's rows to a new file, or paste them.
        [too-many-children] The list is too long: the limit is 2,000 children.
        [too-many-columns] There are over 256 columns. Put each child on a line of their own.
        [no-children] The list is empty: no children were found in it.
        [old-excel] This is a Word file, or a damaged old Excel (.xls) one. Save the list as .xlsx or CSV, or paste it.
        [password] This workbook has a password. Save a copy without one, or paste the list.
        [other-format] { $value } files can't be read. Save the list as .xlsx or CSV, or paste it.
       *[binary] This file is not a class list. Save the list as .xlsx or CSV, or paste it.
        [damaged] This workbook is damaged. Open it and save it again, or paste the list.
        [bad-encoding] The text's encoding is damaged or unknown. Save it as CSV UTF-8 or .xlsx.
        [bad-quotes] A quotation mark is never closed in “{ $value }”.
        [bad-answer] “{ $value }” is not one of the possible answers.
        [reader-failed] The reader stopped unexpectedly ({ $value }). Try again, or copy the children's rows and paste them.
        [which-line] “{ $value }” is unlike the other rows. What is it?
        [side-by-side] Two lists seem to stand side by side in “{ $value }”. To bring in both, answer that a line holds several children.
        [which-date-order] Does the day or the month come first in “{ $value }”?
        [which-era] Does the date “{ $value }” start with the year of a Japanese era?
        [which-encoding] Which spelling is right? If none is, save the file as CSV UTF-8 or .xlsx.
        [which-sheet] Which sheet holds the class list?
        [which-name-column] Which column holds the children's names?
        [which-field] What is “{ $value }”, in a column that has no header?
        [how-many-children] Is “{ $value }” one child or several?
        [which-repeats] “{ $value }” has several rows. Are such rows one child or several?
        [no-name] The child's name is missing.
        [too-long] “{ $value }” is longer than 100 characters.
        [bad-date] “{ $value }” is not a birth month. Write it like 2022-04.
        [future-date] “{ $value }” is in the future.
        [too-old] “{ $value }” gives an age over 18.
        [bad-age] “{ $value }” is not an age. Write a number from 0 to 18.
        [extra-cell] “{ $value }” is past the last header, so the cells may have slipped.
        [became-a-date] A class or age cell holds a date, “{ $value }”. Excel turns 1-2 into one. Type it again.
        [year-only] “{ $value }” has no month, so the age may be a year out.
        [group-heading] “{ $value }” was read as the group of the children below it.
        [hidden-rows] Rows that are hidden or filtered out were left out: { $value }.
        [not-a-child] This row says “{ $value }”, so it was not read as a child.
        [repeat-skipped] “{ $value }” has a row already, and was read as one child.
        [other-language] The language “{ $value }” is not simply English or Japanese, so none was set.
        [same-name] Another child is also called “{ $value }”. Both are kept.
        [line-skipped] “{ $value }” was not read as a child.
        [column-skipped] The column “{ $value }” was left out.
        [sheet-skipped] The sheet “{ $value }” was left out.
        [name-column-used] No column is headed “name”, so “{ $value }” was used.
        [encoding-used] The file is not Unicode, and was read as { $value } text. Check the names.
        [date-order-used] Only one order fits all the dates: { $value }.
    }
