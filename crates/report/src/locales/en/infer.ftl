## Inferring a shape

infer-no-samples = There is no sample to infer the input's shape from.
infer-no-shape = No shape fits line { $line } of { $sample }: '{ $text }'
infer-unmet = No input could be generated that keeps all of this: { $shape }
infer-contradiction = { $sample } has { $values }, which contradicts this limit: { $rule }
infer-within-samples = The limits do not cover { $names }, so inputs stay within what the samples show.
infer-regular = Every sample keeps this, so every input does: { $rules }
infer-powers = These numbers were read as powers that lost their superscripts: { $powers }
